roster_library = static_library(
  'roster',
  'cautions.c',
  'cells.c',
  'columns.c',
  'header.c',
  'pieces.c',
  'quoting.c',
  'read.c',
  'sheet.c',
  'spelling.c',
  'troops.c',
  'write.c',
  dependencies: [protocol, libcsv, utf8proc],
)
roster = declare_dependency(link_with: roster_library, dependencies: protocol)
