; Stands in for a part that is not wanted.
