"""Works out what each formula gives, without playing, and refuses one that could fail."""
