from gofish.cli import main

main()
