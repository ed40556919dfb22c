"""What every scene does to characters: sheets, rolls, harm, resources and rest."""
