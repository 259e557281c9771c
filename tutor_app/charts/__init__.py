"""Plotly figures, one module for each family of chart."""
