"""What complications and encounters both show: cards, hands and defences."""
