tabletop_sources = files(
  'acts.c',
  'joins.c',
  'path.c',
  'shade.c',
  'shape.c',
  'shape_grid.c',
  'sightline.c',
  'spatial_index.c',
  'terrain.c',
  'terrain_read.c',
  'tracing.c',
)
