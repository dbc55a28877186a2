"""Pictures, in matplotlib alone: no pyplot and no widgets."""
