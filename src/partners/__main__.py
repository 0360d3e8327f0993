"""`python -m partners` is the `partners` command."""

from partners.cli import main

if __name__ == "__main__":
    main()
