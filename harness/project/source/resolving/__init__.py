"""Follow imports and aliases through scopes and branches, to what each name stands for."""
