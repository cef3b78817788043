"""What keeps tables running: the hall that saves them, their rooms, alarms and workers."""
