"""`python -m precg_neo4j` is the precg command."""

from precg_neo4j.cli.main import main

if __name__ == "__main__":
    main(prog_name="precg")
