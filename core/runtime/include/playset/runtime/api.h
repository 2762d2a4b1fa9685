#pragma once

/// Marks what the shared library exports.
#if !defined(_WIN32)
#define PLAYSET_API __attribute__((visibility("default")))
#elif defined(PLAYSET_BUILDING_RUNTIME)
#define PLAYSET_API __declspec(dllexport)
#else
#define PLAYSET_API __declspec(dllimport)
#endif
