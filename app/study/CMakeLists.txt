tafla_library(study STATIC PCH core
  SOURCES Archive.cpp Bout.cpp Charts.cpp Comparison.cpp Contestant.cpp Csv.cpp Findings.cpp Html.cpp Observer.cpp
          Playtest.cpp Ratings.cpp Regression.cpp Report.cpp Statistics.cpp Tournament.cpp Tune.cpp Work.cpp
  PUBLIC tafla::engines
  PRIVATE tafla::record fmt::fmt)
