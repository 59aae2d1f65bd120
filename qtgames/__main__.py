from qtgames.cli.start import main

main()
