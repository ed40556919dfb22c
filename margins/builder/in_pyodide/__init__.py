"""Python that runs in Pyodide, and not in the builder's own interpreter."""
