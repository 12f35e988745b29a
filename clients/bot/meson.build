bot_sources = files('bot.c', 'enquire.c', 'fill.c', 'random.c', 'sample.c')

bot_library = static_library('bot', bot_sources, dependencies: protocol)
bot = declare_dependency(link_with: bot_library, dependencies: protocol)
