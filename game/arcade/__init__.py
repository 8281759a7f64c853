"""The rules of the one-player puzzle modes. They know no clock, file or screen."""
