cmocka = dependency('cmocka')

# For tests that make millions of small allocations. A deep stack for each, or a quarantine too big for the processor's
# cache, would double their time.
brisk_sanitizer = {'ASAN_OPTIONS': 'malloc_context_size=2:quarantine_size_mb=1:max_malloc_fill_size=0'}

subdir('support')
subdir('unit/common')
subdir('unit/referee')
subdir('unit/skirmish')
subdir('unit/tabletop')
subdir('unit/tupara')
subdir('unit/open')
subdir('unit/campaign')
subdir('unit/host')
subdir('unit/clients')
subdir('properties')
subdir('fuzz')
subdir('e2e')
subdir('toy')
subdir('bench')
