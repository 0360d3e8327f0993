from pathlib import Path

SAMPLE = Path(__file__).with_name("format-1.txt")
"""Never rewrite this file: every later version must open it as it is."""
