"""Never rewrite these files: every later version must open them as they are."""

from pathlib import Path

SAMPLE = Path(__file__).with_name("format-1.txt")
SAMPLE_2 = Path(__file__).with_name("format-2.txt")
