"""What it takes to make a model run on LiteRT Micro, and to run it there."""
