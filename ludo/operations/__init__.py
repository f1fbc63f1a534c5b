"""What an operator needs: checks of the settings, monitoring, backups."""
