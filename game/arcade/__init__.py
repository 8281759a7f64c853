"""The rules of the one-player puzzle modes. They use no clock, file or screen."""
