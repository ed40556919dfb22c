"""Hidden numbers, kept out of views and the journal. It is imported only once something is hidden."""
