"""Find accelerators and share them between workers."""
