"""What every game and every front end shares: the contract, chance, files and errors."""
