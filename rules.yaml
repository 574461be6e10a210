# Sudokit's policy. `--rules FILE` overrides just the keys that the file names; see docs/rules.md.
format: 1

# False turns off every technique that leans on the puzzle having one solution.
uniqueness: true

# The most work that logic may spend on one puzzle, in candidates visited. Past it, search finishes the solve.
budget: 4000000000

# Tried in ascending `order`, which is the `cost` unless given; ties go as listed.
techniques:
  full-house:            {cost: 1.0, level: beginner}
  hidden-single:         {cost: 1.2, level: beginner}
  direct-pointing:       {cost: 1.7, level: medium, enabled: false}
  direct-claiming:       {cost: 1.9, level: medium, enabled: false}
  direct-hidden-pair:    {cost: 2.0, level: medium, enabled: false}
  naked-single:          {cost: 2.3, level: easy}
  direct-hidden-triple:  {cost: 2.5, level: hard, enabled: false}
  pointing:              {cost: 2.6, level: medium}
  claiming:              {cost: 2.8, level: medium}
  locked-pair:           {cost: 2.9, level: medium}
  naked-pair:            {cost: 3.0, level: medium}
  hidden-pair:           {cost: 3.1, level: medium}
  locked-triple:         {cost: 3.4, level: hard}
  naked-triple:          {cost: 3.5, level: hard}
  x-wing:                {cost: 3.6, level: hard}
  hidden-triple:         {cost: 3.8, level: hard}
  swordfish:             {cost: 3.9, level: hard}
  xy-wing:               {cost: 4.2, level: hard}
  xyz-wing:              {cost: 4.4, level: hard}
  naked-quad:            {cost: 5.0, level: expert}
  jellyfish:             {cost: 5.2, level: expert}
  hidden-quad:           {cost: 5.4, level: expert}
  squirmbag:             {cost: 5.5, level: expert, enabled: false}
  whale:                 {cost: 5.5, level: expert, enabled: false}
  leviathan:             {cost: 5.5, level: expert, enabled: false}
  search:                {cost: 20.0, level: extreme}

profiles:
  # Sudoku Explainer 1.2.1. A step's value is its cost plus what the size of its pattern adds.
  se:
    techniques:
      full-house:            {cost: 1.0}
      hidden-single:         {cost: 1.2}
      direct-pointing:       {cost: 1.7}
      direct-claiming:       {cost: 1.9}
      direct-hidden-pair:    {cost: 2.0}
      naked-single:          {cost: 2.3}
      direct-hidden-triple:  {cost: 2.5}
      pointing:              {cost: 2.6}
      claiming:              {cost: 2.8}
      naked-pair:            {cost: 3.0}
      x-wing:                {cost: 3.2}
      hidden-pair:           {cost: 3.4}
      naked-triple:          {cost: 3.6}
      swordfish:             {cost: 3.8}
      hidden-triple:         {cost: 4.0}
      xy-wing:               {cost: 4.2}
      xyz-wing:              {cost: 4.4}
      naked-quad:            {cost: 5.0}
      jellyfish:             {cost: 5.2}
      hidden-quad:           {cost: 5.4}
