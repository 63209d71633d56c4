from playaid.cli import main

main(prog_name="playaid")
