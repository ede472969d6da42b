"""Zazvoň a vyhraj! (Ring and Win)."""
