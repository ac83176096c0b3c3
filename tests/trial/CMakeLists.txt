tafla_test(trial
  SOURCES TrialTest.cpp
  PRIVATE tafla::trial)
