tafla_test(solver SOURCES LinesTest.cpp SolverTest.cpp PRIVATE tafla::solver)
