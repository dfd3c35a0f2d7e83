"""What every topic implements, as abstract classes, and what helps to do so."""
