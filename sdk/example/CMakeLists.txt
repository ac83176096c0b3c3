cmake_minimum_required(VERSION 3.25)
project(TurnLamp LANGUAGES CXX)

find_package(Tafla 0.1 REQUIRED)

tafla_add_plugin(lamp
  SOURCES Lamp.cpp
  LIBRARIES tafla::serial)
