# Built with the tests, but run by hand: build/bin/bench-rules. docs/performance.md has the figures.
add_executable(bench-rules)
tafla_configure_target(bench-rules PCH std SOURCES RulesBenchmark.cpp PRIVATE tafla::rules benchmark::benchmark)
set_target_properties(bench-rules PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Likewise: build/bin/bench-opponents.
add_executable(bench-opponents)
tafla_configure_target(bench-opponents PCH std SOURCES OpponentsBenchmark.cpp PRIVATE tafla::ai)
set_target_properties(bench-opponents PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Likewise: build/bin/bench-designer.
add_executable(bench-designer)
tafla_configure_target(bench-designer PCH widgets SOURCES DesignerBenchmark.cpp PRIVATE tafla::design benchmark::benchmark)
set_target_properties(bench-designer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# docs/camera.md has the figures.
add_executable(bench-camera)
tafla_configure_target(bench-camera PCH core SOURCES CameraBenchmark.cpp PRIVATE tafla::trial fmt::fmt OpenCV::core)
set_target_properties(bench-camera PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# docs/records.md has the figures.
add_executable(bench-records)
tafla_configure_target(bench-records PCH core SOURCES RecordsBenchmark.cpp PRIVATE tafla::record fmt::fmt)
set_target_properties(bench-records PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# docs/operator.md has the figures.
add_executable(bench-event)
tafla_configure_target(bench-event PCH core SOURCES EventBenchmark.cpp PRIVATE tafla::event tafla::platform tafla::trial fmt::fmt)
set_target_properties(bench-event PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(bench-event tafla_plugins)
