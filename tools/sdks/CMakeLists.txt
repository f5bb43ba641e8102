# The bundle as a component of ESP-IDF, or else for `add_subdirectory`, as in the Pico SDK.
if(ESP_PLATFORM)
    if(CONFIG_DYNORM_LITERT_MICRO)
        idf_component_register(SRCS litert-micro/dynorm_operator.cc INCLUDE_DIRS include litert-micro)
        # Its name depends on whether the component manager has fetched it.
        idf_build_get_property(micro BUILD_COMPONENTS)
        list(FILTER micro INCLUDE REGEX "^(espressif__)?esp-tflite-micro$")
        if(NOT micro)
            message(FATAL_ERROR "CONFIG_DYNORM_LITERT_MICRO needs LiteRT Micro: "
                "run `idf.py add-dependency espressif/esp-tflite-micro`")
        endif()
        idf_component_optional_requires(PUBLIC ${micro})
    else()
        idf_component_register(INCLUDE_DIRS include)
    endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/cmake/require.cmake")
if(ESP_PLATFORM)
    target_link_libraries(${COMPONENT_LIB} INTERFACE dynorm::dynorm)
endif()
