"""Any game as a PettingZoo or Gymnasium environment or an OpenSpiel game. Each needs its extra."""
