"""What every package needs: identities, errors, text, and files on disk."""
