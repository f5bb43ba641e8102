# Gives the whole project the targets of this bundle, or stops with the reason.
include("${CMAKE_CURRENT_LIST_DIR}/dynormConfig.cmake")
if(NOT TARGET dynorm::dynorm)
    message(FATAL_ERROR "${dynorm_NOT_FOUND_MESSAGE}")
endif()
set_target_properties(dynorm::dynorm dynorm::litert_micro PROPERTIES IMPORTED_GLOBAL TRUE)
