"""Contests: starting one, playing it, paying for a rejection, and preparing one."""
