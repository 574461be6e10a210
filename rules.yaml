# Sudokit's policy. `--rules FILE` overrides just the keys that the file names; see docs/rules.md.
format: 1

# False turns off every technique that leans on the puzzle having one solution.
uniqueness: true

# The most work that logic may spend on one puzzle, in candidates visited. Past it, search finishes the solve.
budget: 2000000000

# Tried in ascending `order`, which is the `cost` unless given; ties go as listed.
techniques:
  full-house:            {cost: 1.0, level: beginner}
  hidden-single:         {cost: 1.2, level: beginner}
  direct-pointing:       {cost: 1.7, level: medium, enabled: false}
  direct-claiming:       {cost: 1.9, level: medium, enabled: false}
  direct-hidden-pair:    {cost: 2.0, level: medium, enabled: false}
  last-cell:             {cost: 1.3, level: beginner}
  naked-single:          {cost: 2.3, level: easy}
  direct-hidden-triple:  {cost: 2.5, level: hard, enabled: false}
  sole-combination:      {cost: 2.3, level: beginner}
  innie:                 {cost: 2.4, level: beginner}
  outie:                 {cost: 2.4, level: beginner}
  clue-candidates:       {cost: 2.4, level: beginner}
  cage-combinations:     {cost: 2.5, level: easy}
  cage-digit:            {cost: 2.5, level: easy}
  clue-combinations:     {cost: 2.5, level: easy}
  pointing:              {cost: 2.6, level: medium}
  claiming:              {cost: 2.8, level: medium}
  locked-pair:           {cost: 2.9, level: medium}
  naked-pair:            {cost: 3.0, level: medium}
  hidden-pair:           {cost: 3.1, level: medium}
  clue-digit:            {cost: 3.1, level: medium}
  common-rival:          {cost: 3.1, level: medium}
  cage-splitting:        {cost: 3.2, level: medium}
  innies:                {cost: 3.2, level: medium}
  outies:                {cost: 3.2, level: medium}
  cage-overlap:          {cost: 3.3, level: medium}
  locked-triple:         {cost: 3.4, level: hard}
  naked-triple:          {cost: 3.5, level: hard}
  cage-clash:            {cost: 3.5, level: hard}
  innies-and-outies:     {cost: 3.5, level: hard}
  x-wing:                {cost: 3.6, level: hard}
  hidden-triple:         {cost: 3.8, level: hard}
  swordfish:             {cost: 3.9, level: hard}
  remote-pair:           {cost: 4.0, level: hard}
  skyscraper:            {cost: 4.0, level: hard}
  two-string-kite:       {cost: 4.1, level: hard}
  dual-two-string-kite:  {cost: 4.1, level: hard, enabled: false}
  xy-wing:               {cost: 4.2, level: hard}
  turbot-fish:           {cost: 4.2, level: hard}
  finned-x-wing:         {cost: 4.3, level: hard}
  xyz-wing:              {cost: 4.4, level: hard}
  w-wing:                {cost: 4.4, level: hard}
  sashimi-x-wing:        {cost: 4.5, level: hard}
  empty-rectangle:       {cost: 4.5, level: hard}
  dual-empty-rectangle:  {cost: 4.5, level: hard, enabled: false}
  unique-rectangle-1:    {cost: 4.5, level: hard}
  unique-rectangle-2:    {cost: 4.6, level: hard}
  unique-rectangle-4:    {cost: 4.6, level: hard}
  unique-rectangle-5:    {cost: 4.7, level: hard}
  unique-rectangle-6:    {cost: 4.7, level: hard}
  avoidable-rectangle-1: {cost: 4.7, level: hard}
  unique-rectangle-3:    {cost: 4.8, level: hard}
  hidden-rectangle:      {cost: 4.8, level: hard}
  avoidable-rectangle-2: {cost: 4.8, level: hard}
  bug-1:                 {cost: 4.9, level: hard}
  hidden-cage:           {cost: 5.0, level: expert}
  sum-bounds:            {cost: 5.0, level: expert}
  naked-quad:            {cost: 5.0, level: expert}
  simple-colouring:      {cost: 5.0, level: expert}
  finned-swordfish:      {cost: 5.1, level: expert}
  unique-loop:           {cost: 5.1, level: expert}
  jellyfish:             {cost: 5.2, level: expert}
  sashimi-swordfish:     {cost: 5.2, level: expert}
  hidden-quad:           {cost: 5.4, level: expert}
  squirmbag:             {cost: 5.5, level: expert, enabled: false}
  whale:                 {cost: 5.5, level: expert, enabled: false}
  leviathan:             {cost: 5.5, level: expert, enabled: false}
  multi-colouring:       {cost: 5.5, level: expert}
  wxyz-wing:             {cost: 5.5, level: expert}
  finned-jellyfish:      {cost: 5.6, level: expert}
  sashimi-jellyfish:     {cost: 5.6, level: expert}
  bug:                   {cost: 5.6, level: expert, enabled: false}
  bug-2:                 {cost: 5.7, level: expert}
  bug-4:                 {cost: 5.7, level: expert}
  siamese-fish:          {cost: 5.8, level: expert, enabled: false}
  finned-squirmbag:      {cost: 5.8, level: expert, enabled: false}
  finned-whale:          {cost: 5.8, level: expert, enabled: false}
  finned-leviathan:      {cost: 5.8, level: expert, enabled: false}
  bug-3:                 {cost: 5.8, level: expert}
  sashimi-squirmbag:     {cost: 5.9, level: expert, enabled: false}
  sashimi-whale:         {cost: 5.9, level: expert, enabled: false}
  sashimi-leviathan:     {cost: 5.9, level: expert, enabled: false}
  franken-x-wing:        {cost: 6.0, level: expert, enabled: false}
  franken-swordfish:     {cost: 6.2, level: expert, enabled: false}
  aligned-pair-exclusion: {cost: 6.2, level: expert}
  sue-de-coq:            {cost: 6.3, level: expert}
  3d-medusa:             {cost: 6.4, level: expert}
  franken-jellyfish:     {cost: 6.4, level: expert, enabled: false}
  finned-franken-x-wing: {cost: 6.4, level: expert, enabled: false}
  franken-squirmbag:     {cost: 6.6, level: expert, enabled: false}
  finned-franken-swordfish: {cost: 6.6, level: expert, enabled: false}
  franken-whale:         {cost: 6.8, level: expert, enabled: false}
  finned-franken-jellyfish: {cost: 6.8, level: expert, enabled: false}
  mutant-x-wing:         {cost: 6.8, level: expert, enabled: false}
  franken-leviathan:     {cost: 7.0, level: expert, enabled: false}
  finned-franken-squirmbag: {cost: 7.0, level: expert, enabled: false}
  mutant-swordfish:      {cost: 7.0, level: expert, enabled: false}
  finned-franken-whale:  {cost: 7.2, level: expert, enabled: false}
  mutant-jellyfish:      {cost: 7.2, level: expert, enabled: false}
  finned-mutant-x-wing:  {cost: 7.2, level: expert, enabled: false}
  als-xz:                {cost: 7.3, level: expert}
  finned-franken-leviathan: {cost: 7.4, level: extreme, enabled: false}
  mutant-squirmbag:      {cost: 7.4, level: extreme, enabled: false}
  finned-mutant-swordfish: {cost: 7.4, level: extreme, enabled: false}
  aligned-triple-exclusion: {cost: 7.5, level: expert, enabled: false}
  mutant-whale:          {cost: 7.6, level: extreme, enabled: false}
  finned-mutant-jellyfish: {cost: 7.6, level: extreme, enabled: false}
  als-xy-wing:           {cost: 7.6, level: expert}
  als-chain:             {cost: 7.7, level: expert, enabled: false}
  mutant-leviathan:      {cost: 7.8, level: extreme, enabled: false}
  finned-mutant-squirmbag: {cost: 7.8, level: extreme, enabled: false}
  death-blossom:         {cost: 7.8, level: expert, enabled: false}
  finned-mutant-whale:   {cost: 8.0, level: extreme, enabled: false}
  finned-mutant-leviathan: {cost: 8.2, level: extreme, enabled: false}
  kraken-fish:           {cost: 8.4, level: extreme, enabled: false}
  template-set:          {cost: 8.5, level: extreme, enabled: false}
  template-delete:       {cost: 8.5, level: extreme, enabled: false}
  x-chain:               {cost: 6.5, level: expert}
  xy-chain:              {cost: 6.6, level: expert}
  continuous-nice-loop:  {cost: 6.9, level: expert, enabled: false}
  discontinuous-nice-loop: {cost: 7.0, level: expert, enabled: false}
  aic:                   {cost: 7.0, level: expert}
  grouped-aic:           {cost: 7.2, level: expert}
  grouped-continuous-nice-loop: {cost: 7.7, level: extreme, enabled: false}
  grouped-discontinuous-nice-loop: {cost: 7.7, level: extreme, enabled: false}
  als-aic:               {cost: 7.7, level: extreme}
  fireworks:             {cost: 7.8, level: extreme}
  sk-loop:               {cost: 7.8, level: extreme}
  junior-exocet:         {cost: 7.8, level: extreme}
  static-forcing-chain:  {cost: 6.5, level: expert, enabled: false}
  contradiction-chain:   {cost: 7.5, level: extreme, enabled: false}
  nishio:                {cost: 7.9, level: extreme}
  cell-forcing-chain:    {cost: 8.0, level: extreme}
  region-forcing-chain:  {cost: 8.1, level: extreme}
  multiple-forcing-chain: {cost: 8.1, level: extreme, enabled: false}
  msls:                  {cost: 8.3, level: extreme}
  tridagon:              {cost: 8.4, level: extreme}
  clue-forcing-chain:    {cost: 8.4, level: extreme}
  dynamic-forcing-chain: {cost: 8.5, level: extreme}
  dynamic-forcing-chain-plus: {cost: 9.0, level: extreme}
  nested-forcing-chain-2: {cost: 9.5, level: extreme}
  nested-forcing-chain-3: {cost: 10.0, level: extreme}
  nested-forcing-chain-4: {cost: 10.5, level: extreme}
  nested-forcing-chain-5: {cost: 11.0, level: extreme}
  search:                {cost: 20.0, level: extreme}

# With constraints, a level also starts at this much work: the cost of all steps but singles, for each cell.
work: {easy: 0.6, medium: 1.1, hard: 2.0, expert: 3.0}

# The model of people solving; docs/grades.md explains it, and `sudokit calibrate` refits it.
difficulty:
  players: the players of sudoku.org.uk
  # The chance, in 64, that a simulated person spots an open move in one round. A list goes by the empty cells
  # of the house: 1, 2, 3, ... A scanner never misses a single in a box for a digit that they are on.
  chances:
    scanners:
      own-digits: {line-single: 20, pointing: 32, claiming: 10}
      any-digit:  {fresh-single: 14, last-two-cells: 48, hunted-single: 14}
      sweeps-in-a-stall: 3   # not a chance: how often they go through the digits before they guess
    pencillers:
      always:     {box-single: [62, 62, 52, 38, 28, 22], line-single: [52, 52, 52, 16, 12, 9],
                   naked-single: [54, 54, 48, 20, 6], pointing: 3, box-pair: 26}
      searching:  {line-single: 12, naked-single: 24, pointing: 22, claiming: 12, pair: 32, giving-up: 16}
  # Work is the sum of these weights, each times what a person meets on average. Effort is the light work, plus
  # the heavy work times the share of people who need a pencil: half, when the light work equals their patience.
  weights:
    # light
    cells: 1.04
    even-cells: 0.228
    scans: 1.41
    narrow-turns: 7.7
    # heavy
    stalls: 94.6
    stall-looks: 2.5
    penciller-rounds: 19.3
    penciller-looks: 1.54
    searching-rounds: 56.7
    stuck-looks: 20.1
    hardest-cost: 84.8
    total-cost: 3.61
  patience: 117.0
  # The effort at which each level starts, and the minutes that it takes the players.
  levels:
    easy:    {effort: 98, minutes: 12.56}
    medium:  {effort: 700, minutes: 14.67}
    hard:    {effort: 2500, minutes: 21.44}
    expert:  {effort: 4000, minutes: 27.12}
    extreme: {effort: 6500, minutes: 34.52}
  # Effort is multiplied by this before it is graded, so that each size is judged against its own kind.
  sizes: {3x3: 15, 4x4: 8.6, 5x5: 4.7, 6x6: 2.5, 7x7: 1.5, 8x8: 1.05, 9x9: 1, 10x10: 0.72, 11x11: 0.55, 12x12: 0.42,
          13x13: 0.33, 14x14: 0.27, 15x15: 0.22, 16x16: 0.18}

# `rate --players NAME` lays one of these over `difficulty`. Each is that section, refitted to one crowd's times.
players:
  newspaper:
    players: the players of sudoku.org.uk
    weights: {cells: 0.733, even-cells: 0.0153, scans: 0.581, narrow-turns: 5.26, stalls: 50.6, stall-looks: 1.02,
              penciller-rounds: 9.52, penciller-looks: 1.76, searching-rounds: 114.0, stuck-looks: 17.4,
              hardest-cost: 107.0, total-cost: 2.7}
    patience: 63.5
    levels: {easy: {minutes: 12.46}, medium: {minutes: 14.76}, hard: {minutes: 21.43}, expert: {minutes: 26.99},
             extreme: {minutes: 34.69}}
  app:
    players: the players of the app Cloud Sudoku
    weights: {cells: 1.06, even-cells: 0.247, scans: 1.53, narrow-turns: 6.89, stalls: 74.3, stall-looks: 2.43,
              penciller-rounds: 19.7, penciller-looks: 1.79, searching-rounds: 17.0, stuck-looks: 11.5,
              hardest-cost: 27.6, total-cost: 15.7}
    patience: 124.0
    levels: {easy: {minutes: 4.734}, medium: {minutes: 7.103}, hard: {minutes: 12.39}, expert: {minutes: 13.71},
             extreme: {minutes: 15.43}}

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
      unique-loop:           {cost: 4.5}
      naked-quad:            {cost: 5.0}
      jellyfish:             {cost: 5.2}
      hidden-quad:           {cost: 5.4}
      bug:                   {cost: 5.6}
      aligned-pair-exclusion: {cost: 6.2}
      static-forcing-chain:  {cost: 6.5}
      aligned-triple-exclusion: {cost: 7.5}
      nishio:                {cost: 7.5, order: 7.6}
      multiple-forcing-chain: {cost: 8.0}
      dynamic-forcing-chain: {cost: 8.5}
      dynamic-forcing-chain-plus: {cost: 9.0}
      nested-forcing-chain-2: {cost: 9.5}
      nested-forcing-chain-3: {cost: 10.0}
      nested-forcing-chain-4: {cost: 10.5}
      nested-forcing-chain-5: {cost: 11.0}
