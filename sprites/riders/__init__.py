"""Riders, their machines and the air behind them."""
