# What is installed and packaged. Nothing installed holds an absolute path, so the prefix can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridcheck)

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/install/gridcheck.pc.in gridcheck.pc @ONLY)
configure_file(src/cli/gridcheck.1 gridcheck.1 @ONLY)
write_basic_package_version_file(gridcheckConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS gridcheck_command)
install(TARGETS gridcheck EXPORT gridcheck INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gridcheck NAMESPACE gridcheck:: FILE gridcheckConfig.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/gridcheckConfigVersion.cmake
        DESTINATION ${package_dir})
install(FILES include/gridcheck.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/gridcheck.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/gridcheck.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES src/install/completion.bash RENAME gridcheck
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md LICENSE src/install/CHANGELOG.md TYPE DOC)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
  list(APPEND CPACK_GENERATOR DEB)
elseif(DPKG_SHLIBDEPS)
  message(STATUS "cpack will make no .deb, since that needs CMake 3.19")
endif()
set(CPACK_PACKAGE_CONTACT "the gridcheck authors <maintainers@gridcheck.example>" CACHE STRING
    "Who answers for the packages, as NAME <ADDRESS>; set it to your own before you publish one")
set(CPACK_PACKAGE_DESCRIPTION
    "A command and a C library that answer by exit status,\nand name the cells at fault.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # names the version of libc6; needs dpkg-dev and file
configure_file(src/install/debian.cmake.in debian.cmake @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_BINARY_DIR}/debian.cmake)
# A cpack before 3.19 would skip that script in silence.
file(WRITE ${PROJECT_BINARY_DIR}/cpack_check.cmake [[
if(CPACK_GENERATOR STREQUAL "DEB" AND CMAKE_VERSION VERSION_LESS 3.19)
  message(FATAL_ERROR "A .deb needs cpack 3.19 or later, and this is ${CMAKE_VERSION}")
endif()
]])
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_BINARY_DIR}/cpack_check.cmake)
include(CPack)
