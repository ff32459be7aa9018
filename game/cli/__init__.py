"""The derny command. Only the commands that show a picture import pygame."""
