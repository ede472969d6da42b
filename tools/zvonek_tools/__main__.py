from zvonek_tools.cli import main

raise SystemExit(main())
