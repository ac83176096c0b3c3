# Everything but the two root objects, so that tests can reach it.
tafla_library(arm STATIC PCH core MOC
  SOURCES Arm.cpp Dialogue.cpp Grbl.cpp Kinematics.cpp Machine.cpp MeArm.cpp Router.cpp SelfTests.cpp Teaching.cpp
          Workplace.cpp simulator/Bench.cpp simulator/GrblModel.cpp simulator/Simulation.cpp
  PUBLIC tafla::serial)

tafla_plugin(arm PCH core
  SOURCES ArmPlugin.cpp
  PRIVATE tafla::arm)

tafla_plugin(virtual-arm PCH core
  SOURCES simulator/Portrait.cpp simulator/VirtualArm.cpp
  PRIVATE tafla::arm tafla::render tafla::vision)

tafla_firmware(mearm firmware/Main.cpp)
