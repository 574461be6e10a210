# Installing the plug-in changes no rating. These rules make the solver try it, just after the XY-Wing.
techniques:
  m-wing: {cost: 4.3, level: hard}
