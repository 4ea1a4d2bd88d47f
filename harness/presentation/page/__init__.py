"""The report: one HTML file that holds its data, styles and scripts."""
