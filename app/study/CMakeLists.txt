tafla_library(study STATIC PCH core
  SOURCES Analyst.cpp Annotation.cpp Appraiser.cpp Archive.cpp Bout.cpp Charts.cpp Comparison.cpp Contestant.cpp Csv.cpp
          Findings.cpp Html.cpp Observer.cpp Playtest.cpp Ratings.cpp Regression.cpp Report.cpp Statistics.cpp
          Tournament.cpp Tune.cpp TurningPoints.cpp Verdict.cpp Work.cpp
  PUBLIC tafla::engines tafla::record
  PRIVATE fmt::fmt)
