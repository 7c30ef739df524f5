"""Tests of the shots that leave Shoal, judged by other programs. `SHOAL_PROGRAM` names the program. No display is used."""
