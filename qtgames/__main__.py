from qtgames.cli.main import main

main()
