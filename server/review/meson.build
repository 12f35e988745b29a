review_dependencies = [audit, computer, store]
review_library = static_library(
  'review',
  'chances.c',
  'review.c',
  'verdict.c',
  dependencies: review_dependencies,
)
review = declare_dependency(link_with: review_library, dependencies: review_dependencies)
