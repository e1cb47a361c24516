# The server asks for COACH_MODEL by its `model_name`. `model` may be any that LiteLLM supports.
model_list:
  - model_name: gpt-5.4
    litellm_params:
      model: openai/gpt-5.4
      api_key: os.environ/OPENAI_API_KEY
