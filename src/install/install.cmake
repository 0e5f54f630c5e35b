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
install(FILES README.md LICENSE TYPE DOC)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "the gridcheck authors")
set(CPACK_PACKAGE_DESCRIPTION
    "A command and a C library that answer by exit status, and name the cells at fault.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
include(CPack)
